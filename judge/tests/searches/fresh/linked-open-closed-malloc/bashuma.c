#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define OK 1
typedef struct LNode{
	int data[3][3];
	int f,g;
	struct LNode *parent,*next;
}LNode,*LinkList;
int mb[3][3]={{1,3,5},{7,0,2},{6,8,4}};
LinkList Open,Closed;  /*带头结点*/

int Cuowei(LNode *p){
	int i,j,n=0;
	for(i=0;i<3;i++)
		for(j=0;j<3;j++)
			if(p->data[i][j]&&p->data[i][j]!=mb[i][j]) n++;
	return n;
}
/*返回前驱*/
LNode *Locate(LinkList L,LNode *p){
	for(;L->next;L=L->next)
		if(memcmp(L->next->data,p->data,sizeof(mb))==0) return L;
	return NULL;
}
int Insert(LinkList L,LNode *p){
	while(L->next&&L->next->f<p->f) L=L->next;
	p->next=L->next;L->next=p;
	return OK;
}
void Kuozhan(LNode *n){
	int i,j,x=0,y=0,k;
	int d[4][2]={{0,-1},{-1,0},{0,1},{1,0}};
	LNode *p,*q,*t;
	for(i=0;i<3;i++)for(j=0;j<3;j++)if(n->data[i][j]==0){x=i;y=j;}
	for(k=0;k<4;k++){
		i=x+d[k][0];j=y+d[k][1];
		if(i<0||i>2||j<0||j>2) continue;
		p=(LNode*)malloc(sizeof(LNode));
		*p=*n;
		p->data[x][y]=p->data[i][j];p->data[i][j]=0;
		p->parent=n;p->g=n->g+1;p->f=p->g+Cuowei(p);
		if(Locate(Closed,p)){free(p);continue;}
		if((q=Locate(Open,p))!=NULL){
			if(q->next->g<=p->g){free(p);continue;}
			t=q->next;q->next=t->next;free(t);
		}
		Insert(Open,p);
	}
}
int main(){
	int i;
	LNode *s=(LNode*)calloc(1,sizeof(LNode));
	Open=(LinkList)calloc(1,sizeof(LNode));
	Closed=(LinkList)calloc(1,sizeof(LNode));
	for(i=0;i<9;i++) scanf("%1d",&s->data[i/3][i%3]);
	s->f=Cuowei(s);
	Insert(Open,s);
	while(Open->next){
		s=Open->next;Open->next=s->next;
		s->next=Closed->next;Closed->next=s;
		if(Cuowei(s)==0){printf("%d\n",s->g);break;}
		Kuozhan(s);
	}
	return 0;
}
