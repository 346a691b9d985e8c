#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MOD 100003

typedef struct LNode{
	int data[9];
	int g,f;
	struct LNode *father,*next;
}LNode,*LinkList;

int goal[9]={1,2,3,8,0,4,7,6,5};
LinkList open[100];      //按f值分桶的open表
LinkList closed[MOD];    //哈希closed表

int hx(int a[]){
	int i,j,s=0;
	for(i=0;i<9;i++)
		for(j=0;j<9;j++)
			if(a[i]!=0&&a[i]==goal[j]) s+=abs(i/3-j/3)+abs(i%3-j%3);
	return s;
}
void InsertOpen(int a[],LinkList fa){
	LinkList p=(LinkList)malloc(sizeof(LNode));
	memcpy(p->data,a,sizeof(p->data));
	p->father=fa;
	p->g=fa?fa->g+1:0;
	p->f=p->g+hx(a);
	p->next=open[p->f];
	open[p->f]=p;
}
int InsertClosed(LinkList p){
	int i,k=0;
	LinkList q;
	for(i=0;i<9;i++) k=(k*9+p->data[i])%MOD;
	for(q=closed[k];q;q=q->next)
		if(memcmp(q->data,p->data,sizeof(p->data))==0) return 0;
	p->next=closed[k];
	closed[k]=p;
	return 1;
}
void Print(LinkList p){
	int i;
	if(p->father){ Print(p->father); printf("  ↓\n"); }
	for(i=0;i<9;i+=3) printf("%d %d %d\n",p->data[i],p->data[i+1],p->data[i+2]);
}
void main(){
	int a[9],i,z,f=0;
	LinkList p;
	printf("\t\t八数码问题课程设计\n");
	for(i=0;i<3;i++){
		printf("请输入第%d行的3个数,用逗号隔开:",i+1);
		scanf("%d,%d,%d",&a[i*3],&a[i*3+1],&a[i*3+2]);
	}
	InsertOpen(a,NULL);
	while(f<100){
		if(!open[f]){f++;continue;}
		p=open[f];open[f]=p->next;
		if(p->f==p->g){
			printf("\n");
			Print(p);
			printf("成功!一共走了%d步\n",p->g);
			exit(0);
		}
		if(!InsertClosed(p)) continue;
		for(z=0;p->data[z];z++);
		for(i=0;i<9;i++)
			if(abs(i/3-z/3)+abs(i%3-z%3)==1){
				memcpy(a,p->data,sizeof(a));
				a[z]=a[i];a[i]=0;
				InsertOpen(a,p);
			}
	}
	printf("无解\n");
}
