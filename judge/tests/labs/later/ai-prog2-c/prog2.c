/* Program 2: Write a program to solve 8 puzzle problem using A* */
#include<stdio.h>
#include<stdlib.h>

struct node
{
 int b[3][3];
 int g,h,tile;
 struct node *parent,*link;
};
struct node *open[100];
struct node *closed[50021];
int goal[3][3]={{1,2,3},{4,5,6},{7,8,0}};
int start[3][3]={{4,1,3},{7,2,5},{8,0,6}};

int hvalue(int b[3][3])
{
 int i,j,k,l,h=0;
 for(i=0;i<3;i++)
 for(j=0;j<3;j++)
 for(k=0;k<3;k++)
 for(l=0;l<3;l++)
  if(b[i][j]!=0&&b[i][j]==goal[k][l])
   h=h+abs(i-k)+abs(j-l);
 return h;
}
long number(struct node *p)
{
 long n=0;int i;
 for(i=0;i<9;i++) n=n*10+p->b[i/3][i%3];
 return n;
}
void insert(struct node *p)
{
 p->h=hvalue(p->b);
 p->link=open[p->g+p->h];
 open[p->g+p->h]=p;
}
void display(struct node *p)
{
 int i,j;
 if(p->parent!=NULL)
 {
  display(p->parent);
  printf("\nSlide tile %d\n",p->tile);
 }
 for(i=0;i<3;i++)
 {
  for(j=0;j<3;j++)
   if(p->b[i][j]==0) printf("\t-");
   else printf("\t%d",p->b[i][j]);
  printf("\n");
 }
}
void child(struct node *p,int x,int y,int nx,int ny)
{
 struct node *c=(struct node*)malloc(sizeof(struct node));
 *c=*p;
 c->tile=c->b[x][y]=p->b[nx][ny];
 c->b[nx][ny]=0;
 c->g=p->g+1;
 c->parent=p;
 insert(c);
}
int main()
{
 int i,j,f=0;
 long n;
 struct node *q,*p=(struct node*)calloc(1,sizeof(struct node));
 for(i=0;i<3;i++) for(j=0;j<3;j++) p->b[i][j]=start[i][j];
 insert(p);
 while(f<100)
 {
  if(open[f]==NULL){f++;continue;}
  p=open[f];
  open[f]=p->link;
  if(p->h==0)
  {
   printf("SOLUTION:\n");
   display(p);
   printf("\nNo. of steps taken = %d\n",p->g);
   getchar();
   return 0;
  }
  n=number(p);
  for(q=closed[n%50021];q!=NULL&&number(q)!=n;q=q->link);
  if(q!=NULL){free(p);continue;}
  p->link=closed[n%50021];
  closed[n%50021]=p;
  for(i=0;i<3;i++)
  for(j=0;j<3;j++)
   if(p->b[i][j]==0)
   {
    if(i>0) child(p,i,j,i-1,j);
    if(i<2) child(p,i,j,i+1,j);
    if(j>0) child(p,i,j,i,j-1);
    if(j<2) child(p,i,j,i,j+1);
   }
 }
 printf("NO SOLUTION");
 return 0;
}
